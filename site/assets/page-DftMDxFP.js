//# allFunctionsCalledOnLoad
import{Ai as e,Ln as t,mo as n}from"./shared-e87iU29o.js";function r(){return e(t,{title:n(`missing-title`),children:n(`missing-text`)})}export{r as Page};