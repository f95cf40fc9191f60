//# allFunctionsCalledOnLoad
import{Ai as e,Ln as t,ho as n}from"./shared-BrdkJm6o.js";function r(){return e(t,{title:n(`missing-title`),children:n(`missing-text`)})}export{r as Page};