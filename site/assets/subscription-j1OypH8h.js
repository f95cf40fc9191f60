//# allFunctionsCalledOnLoad
export{i as keepSubscribed}from"./subscription-DK5O932A.js";